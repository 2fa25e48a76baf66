package storage

import (
	"database/sql"
)

// Marks lists a project's marks of one kind, by key.
func (s *Store) Marks(project, kind string) (map[string]string, error) {
	pairs, err := collect(s.db, func(rows *sql.Rows) (pair [2]string, err error) {
		err = rows.Scan(&pair[0], &pair[1])
		return pair, err
	}, "SELECT key, value FROM marks WHERE project = ? AND kind = ?", project, kind)
	marks := map[string]string{}
	for _, pair := range pairs {
		marks[pair[0]] = pair[1]
	}
	return marks, err
}

// SetMark removes the mark if the value is empty.
func (s *Store) SetMark(project, kind, key, value string) error {
	return s.write(func(tx *sql.Tx) error { return setMark(tx, project, kind, key, value) })
}

func setMark(tx *sql.Tx, project, kind, key, value string) (err error) {
	if value == "" {
		_, err = tx.Exec("DELETE FROM marks WHERE project = ? AND kind = ? AND key = ?", project, kind, key)
	} else {
		_, err = tx.Exec("INSERT OR REPLACE INTO marks VALUES (?, ?, ?, ?)", project, kind, key, value)
	}
	return err
}
