title: Rust
