package apptest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
)

// ServeModel starts a Chat Completions server on loopback, and gives the text of a home/config.json that uses it.
//
// reply may be called from several goroutines at once. A string that it gives is the model's text as it is, an int
// is an HTTP status to fail with, nil is a 401, and anything else is sent as JSON.
func ServeModel(tb testing.TB, reply func(system, user string) any) (configJSON string) {
	tb.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct{ Messages []struct{ Content string } }
		if err := json.NewDecoder(r.Body).Decode(&request); err != nil || len(request.Messages) != 2 {
			tb.Errorf("the request isn't a system and a user message: %v", err)
			return
		}
		fail := func(status int) {
			w.Header().Set("Retry-After", "0")
			http.Error(w, `{"error": {"message": "the test's model fails"}}`, status)
		}
		send := func(text string) {
			choice := map[string]any{"message": map[string]string{"role": "assistant", "content": text}, "finish_reason": "stop"}
			_ = json.NewEncoder(w).Encode(map[string]any{"choices": []any{choice}}) // the caller may have gone
		}
		switch value := reply(request.Messages[0].Content, request.Messages[1].Content).(type) {
		case nil:
			fail(http.StatusUnauthorized)
		case int:
			fail(value)
		case string:
			send(value)
		default:
			text, err := json.Marshal(value)
			if err != nil {
				tb.Error(err)
			}
			send(string(text))
		}
	}))
	tb.Cleanup(server.Close)
	return fmt.Sprintf(`{"model": {"provider": "openai", "name": "test-model", "base_url": %q, "timeout_seconds": 600}}`, server.URL+"/v1")
}
