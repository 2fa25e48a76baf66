// Package packs holds the built-in content. It has no logic.
package packs

import "embed"

// FS holds the languages, rules and exercises, laid out as in a user's packs folder.
//
//go:embed languages rules interviews katas gauntlets sample.txtar
var FS embed.FS
