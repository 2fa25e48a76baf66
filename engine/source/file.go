// Package source reads and writes the user's text files so that only what
// was edited changes, whatever their encoding and line ends.
package source

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"unicode/utf16"
)

const (
	maxFileBytes = 5 << 20
	maxLineBytes = 100_000
	utf8BOM      = "\xef\xbb\xbf"
)

// Reasons for which a file is not source text.
var (
	errBinary   = errors.New("binary file")
	errTooLarge = errors.New("over the limit of 5 MB for a source file")
	errLongLine = errors.New("a line is over the limit of 100,000 characters")
)

// A File is decoded text and what is needed to encode it again.
type File struct {
	// Text has LF line ends and no BOM. Bytes that aren't UTF-8 stay as they are.
	Text string

	stored string // Text with the file's own line ends
	bom    string
	order  binary.ByteOrder // nil unless UTF-16
}

// Read refuses what isn't source text within the limits. Errors name the path.
func Read(path string) (File, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return File{}, err
	case !info.Mode().IsRegular():
		return File{}, &fs.PathError{Op: "read", Path: path, Err: errors.New("not a regular file")}
	case info.Size() > maxFileBytes:
		return File{}, &fs.PathError{Op: "read", Path: path, Err: errTooLarge}
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return File{}, err
	}
	file := Decode(data)
	if err := CheckLimits(file.Text); err != nil {
		return File{}, &fs.PathError{Op: "read", Path: path, Err: err}
	}
	return file, nil
}

// CheckLimits says why text can't be treated as source, if it can't.
func CheckLimits(text string) error {
	if len(text) > maxFileBytes {
		return errTooLarge
	}
	if strings.Contains(text, "\x00") {
		return errBinary
	}
	for line := range strings.Lines(text) {
		if len(line) > maxLineBytes && len([]rune(strings.TrimSuffix(line, "\n"))) > maxLineBytes {
			return errLongLine
		}
	}
	return nil
}

// Decode reads UTF-8 and UTF-16, with a BOM or without, and never fails.
func Decode(data []byte) File {
	var f File
	switch {
	case bytes.HasPrefix(data, []byte(utf8BOM)):
		f.bom = utf8BOM
	case len(data)%2 != 0:
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		f.bom, f.order = "\xff\xfe", binary.LittleEndian
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		f.bom, f.order = "\xfe\xff", binary.BigEndian
	case len(data) >= 4 && data[0] != 0 && data[1] == 0 && data[2] != 0 && data[3] == 0:
		f.order = binary.LittleEndian
	case len(data) >= 4 && data[0] == 0 && data[1] != 0 && data[2] == 0 && data[3] != 0:
		f.order = binary.BigEndian
	}
	data = data[len(f.bom):]
	f.stored = string(data)
	if f.order != nil {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = f.order.Uint16(data[2*i:])
		}
		f.stored = string(utf16.Decode(units))
	}
	f.Text = strings.ReplaceAll(f.stored, "\r\n", "\n")
	if !strings.Contains(f.Text, "\n") {
		f.Text = strings.ReplaceAll(f.Text, "\r", "\n")
	}
	return f
}

// Encode gives the bytes of text in this file's encoding. Each line keeps its
// own line end, and one that is only inserted takes the file's usual one.
func (f File) Encode(text string) []byte {
	text = f.withLineEnds(text)
	if f.order == nil {
		return []byte(f.bom + text)
	}
	units := utf16.Encode([]rune(text))
	data := append([]byte(f.bom), make([]byte, 2*len(units))...)
	for i, unit := range units {
		f.order.PutUint16(data[len(f.bom)+2*i:], unit)
	}
	return data
}

func (f File) withLineEnds(text string) string {
	if f.stored == f.Text {
		return text
	}
	if !strings.Contains(f.stored, "\n") {
		return strings.ReplaceAll(text, "\n", "\r")
	}
	usual := "\n"
	if 2*strings.Count(f.stored, "\r\n") >= strings.Count(f.stored, "\n") {
		usual = "\r\n"
	}
	hunks, stored := Hunks(f.Text, text), SplitLines(f.stored)
	for _, hunk := range hunks {
		end := usual
		for i, line := range hunk.New {
			if i < len(hunk.Old) && strings.HasSuffix(hunk.Old[i], "\n") {
				end = stored[hunk.OldAt+i][len(hunk.Old[i])-1:]
			}
			hunk.New[i] = strings.ReplaceAll(line, "\n", end)
		}
	}
	return applyHunks(stored, hunks)
}

// Apply changes the file at path from base to edited. If the file no longer
// holds base, the two changes are merged, or ErrConflict leaves it alone.
func Apply(path, base, edited string) error {
	current, err := Read(path)
	if err != nil {
		return err
	}
	merged, err := Merge(base, edited, current.Text)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return WriteAtomic(path, current.Encode(merged), 0o644)
}
