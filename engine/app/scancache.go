package app

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"chiron/engine/drill"
	"chiron/engine/match"
	"chiron/engine/project"
	"chiron/engine/rules"
	"chiron/engine/source"
)

// A fileScan is what the active rules find in one file, or why it was skipped.
type fileScan struct {
	Digest   project.Digest
	Findings []drill.Finding
	Skipped  string
}

// A scanCache is one project's scans. It is only a cache: whatever goes wrong with it costs a scan.
type scanCache struct {
	// Rules changes with the program and with the user's packs.
	Rules string
	Files map[string]fileScan

	path  string
	dirty bool
}

func (a *App) rulesStamp() string {
	hash := sha256.New()
	program, _ := os.Executable()
	if info, err := os.Stat(program); err == nil {
		fmt.Fprintln(hash, program, info.Size(), info.ModTime())
	}
	for _, root := range a.Packs[1:] {
		_ = fs.WalkDir(root.FS, "rules", func(name string, _ fs.DirEntry, _ error) error {
			data, _ := fs.ReadFile(root.FS, name)
			fmt.Fprintln(hash, name, string(data))
			return nil
		})
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

func (a *App) openScanCache(file string) *scanCache {
	c, stamp := &scanCache{}, a.rulesStamp()
	path := filepath.Join(a.ScanCache, fmt.Sprintf("%.8x", sha256.Sum256([]byte(rootOf(file)))))
	if data, err := os.ReadFile(path); err != nil || gob.NewDecoder(bytes.NewReader(data)).Decode(c) != nil || c.Rules != stamp || c.Files == nil {
		c = &scanCache{Rules: stamp, Files: map[string]fileScan{}}
	}
	c.path = path
	return c
}

func (c *scanCache) save() {
	var data bytes.Buffer
	if c.dirty && gob.NewEncoder(&data).Encode(c) == nil && os.MkdirAll(filepath.Dir(c.path), 0o700) == nil {
		_ = source.WriteAtomic(c.path, data.Bytes(), 0o600)
	}
}

// scanFiles hands each file's scan to visit, from any goroutine. With wanted rules, it has only their findings.
func (a *App) scanFiles(ctx context.Context, paths []string, wanted []*rules.Rule, visit func(index int, scan fileScan)) error {
	if len(paths) == 0 {
		return nil
	}
	var mu sync.Mutex
	cache, digests := a.openScanCache(paths[0]), make([]project.Digest, len(paths))
	// The general checks run only when they are asked for, and so are never in the cache.
	usable := a.ScanCache != "" && !slices.ContainsFunc(wanted, func(rule *rules.Rule) bool { return slices.Contains(a.Library.General(), rule) })
	known := func(i int, digest project.Digest) bool {
		mu.Lock()
		scan, ok := cache.Files[paths[i]]
		mu.Unlock()
		if digests[i] = digest; !usable || !ok || scan.Digest != digest {
			return false
		}
		scan.Findings = slices.DeleteFunc(slices.Clone(scan.Findings), func(f drill.Finding) bool {
			return len(wanted) > 0 && !slices.ContainsFunc(wanted, func(rule *rules.Rule) bool { return rule.Tag == f.Tag })
		})
		visit(i, scan)
		return true
	}
	defer cache.save()
	return a.reader.Scan(ctx, paths, known, func(i int, src *match.Source, skipped error) {
		scan := fileScan{Digest: digests[i]}
		if skipped != nil {
			scan.Skipped = skipped.Error()
		} else {
			for _, f := range rules.Find(src, a.rulesFor(src, wanted)...) {
				scan.Findings = append(scan.Findings, drill.Describe(f))
			}
		}
		if usable && len(wanted) == 0 && scan.Digest != (project.Digest{}) {
			mu.Lock()
			cache.Files[paths[i]], cache.dirty = scan, true
			mu.Unlock()
		}
		visit(i, scan)
	})
}
