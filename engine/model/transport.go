package model

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"
)

const (
	attempts      = 3
	firstPause    = 500 * time.Millisecond
	maxPause      = 20 * time.Second
	maxReplyBytes = 4 << 20
)

// retrying is the one retry policy of both HTTP providers.
type retrying struct{}

// A redirect would carry the key and the code to a host that the user didn't name.
var client = &http.Client{Transport: retrying{}, CheckRedirect: func(to *http.Request, _ []*http.Request) error {
	return fmt.Errorf("it redirects to %s, which isn't followed", to.URL.Redacted())
}}

func keyIn(variable string) string { return strings.TrimSpace(os.Getenv(variable)) }

func (retrying) RoundTrip(request *http.Request) (*http.Response, error) {
	for attempt, pause := 1, firstPause; ; attempt, pause = attempt+1, 2*pause {
		response, err := http.DefaultTransport.RoundTrip(request)
		if err != nil {
			return nil, err
		}
		if attempt == attempts || response.StatusCode != http.StatusTooManyRequests && response.StatusCode < http.StatusInternalServerError {
			response.Body = struct {
				io.Reader
				io.Closer
			}{io.LimitReader(response.Body, maxReplyBytes), response.Body}
			return response, nil
		}
		_ = response.Body.Close()
		wait := pause
		if seconds, err := strconv.Atoi(response.Header.Get("Retry-After")); err == nil {
			wait = min(time.Duration(seconds)*time.Second, maxPause)
		}
		select {
		case <-time.After(wait):
		case <-request.Context().Done():
			return nil, request.Context().Err()
		}
		request = request.Clone(request.Context())
		if request.Body, err = request.GetBody(); err != nil {
			return nil, err
		}
	}
}

// refusal names the remedy where there is one.
func refusal(status int, message, keyName string) error {
	switch status {
	case http.StatusUnauthorized, http.StatusForbidden:
		return fmt.Errorf("the key was refused (%d); check %s", status, keyName)
	case http.StatusNotFound:
		return fmt.Errorf("not found (404); check model.name and model.base_url: %s", message)
	case http.StatusBadRequest, http.StatusUnprocessableEntity:
		return fmt.Errorf("%w (%d): %s", errSchemaRefused, status, message)
	}
	return fmt.Errorf("the server answered %d %s: %s", status, http.StatusText(status), message)
}

// unreachable words a failure that has no HTTP status.
func unreachable(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return fmt.Errorf("the server can't be reached (model.base_url): %w", failed.Err)
	}
	return fmt.Errorf("the server's reply isn't this provider's; check model.provider and model.base_url: %w", err)
}
