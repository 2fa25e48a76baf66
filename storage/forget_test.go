package storage

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// onDisk joins every file of the data folder, the write-ahead log included.
func (f *fixture) onDisk() (all string) {
	entries, err := os.ReadDir(f.dir)
	f.must(err)
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(f.dir, entry.Name()))
		f.must(err)
		all += string(data)
	}
	return all
}

func TestForgetLeavesNoTraceAndSparesTheRest(t *testing.T) {
	root, _ := filepath.EvalSymlinks(t.TempDir())
	shop, link := filepath.Join(root, "shop"), filepath.Join(root, "link")
	if err := os.Mkdir(shop, 0o700); err != nil || os.Symlink(shop, link) != nil {
		t.Fatal("the folders can't be made", err)
	}
	words := []string{"Aardvark", "Baboon", "Cheetah", "Dingo", "Ermine", "Ferret"}
	for name, c := range map[string]struct {
		selection Selection
		want      Forgotten
		gone      string
	}{
		"a session":      {Selection{Session: "a"}, Forgotten{1, 1}, "Aardvark"},
		"a project":      {Selection{Project: shop}, Forgotten{2, 3}, "Aardvark Baboon Ermine Ferret"},
		"through a link": {Selection{Project: link}, Forgotten{2, 3}, "Aardvark Baboon Ermine Ferret"},
	} {
		t.Run(name, func(t *testing.T) {
			f := open(t, t.TempDir())
			write(t, filepath.Join(f.dir, profileName), `{"schema_version": 2, "entries": [`+
				edited(t, theirs, `"p"`, `"shop"`, "a < b", "Ermine")+`, {"project": "shop", "kind": "lesson", "note": "Ferret"}]}`)
			for i, project := range []string{shop, shop + "/api", shop + "ping", "/elsewhere/shop"} {
				f.practise(string(rune('a'+i)), project, words[i])
			}
			if got, err := f.Forget(c.selection); err != nil || got != c.want {
				t.Fatal(got, err)
			}
			disk, profile := f.onDisk(), ""
			if data, err := os.ReadFile(filepath.Join(f.dir, profileName)); err == nil {
				profile = string(data)
			}
			for _, word := range words {
				if kept := !strings.Contains(c.gone, word); strings.Contains(disk, word) != kept || strings.Contains(profile, word) != kept {
					t.Errorf("%s should be kept: %v", word, kept)
				}
			}
			if s, err := f.Session("d"); err != nil || s.Events[0].Files["common.go"] == "" || f.count() != 5-c.want.Results {
				t.Errorf("%d results are left, and the session %+v, %v", f.count(), s, err)
			}
		})
	}
}

func TestForgetSaysWhatItCannotErase(t *testing.T) {
	for said, files := range map[string][2]string{
		"nothing was erased": {profileName, `{"schema_version": 3, "entries": [` + theirs + `]}`},
		"can't be read":      {profileName, `{"entries": [`},
		"set aside earlier":  {profileName + ".broken.1", "?"},
	} {
		f := open(t, t.TempDir())
		f.practise("a", "/x/p", "word")
		write(t, filepath.Join(f.dir, files[0]), files[1])
		_, err := f.Forget(Selection{Project: "/x/p"})
		if err != nil {
			f.notices = append(f.notices, err.Error())
		}
		if !strings.Contains(strings.Join(f.notices, "\n"), said) || (f.count() > 0) != (err != nil) {
			t.Errorf("want %q, got %q with %d results", said, f.notices, f.count())
		}
	}
}
