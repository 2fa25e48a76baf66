title: Go
