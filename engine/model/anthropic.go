package model

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"chiron/engine/settings"
)

const (
	anthropicKey = "ANTHROPIC_API_KEY"
	// thinkingTokens leaves room for a model that thinks first, since that counts against the same limit.
	thinkingTokens = 6144
)

// anthropic speaks the Messages API.
type anthropic struct{ url, model string }

func newAnthropic(config settings.Model) (provider, string) {
	base := strings.TrimSuffix(strings.TrimRight(cmp.Or(config.BaseURL, "https://api.anthropic.com"), "/"), "/v1")
	a := anthropic{base + "/v1/messages", cmp.Or(config.Name, "claude-sonnet-5-6")}
	return a, a.model
}

func (a anthropic) complete(ctx context.Context, system, user string, schema json.RawMessage) (string, error) {
	key := keyIn(anthropicKey)
	if key == "" {
		return "", errors.New(anthropicKey + " isn't set")
	}
	fields := map[string]any{"model": a.model, "max_tokens": maxReplyTokens + thinkingTokens, "system": system, "messages": []map[string]string{{"role": "user", "content": user}}}
	if schema != nil {
		fields["output_config"] = map[string]any{"format": map[string]any{"type": "json_schema", "schema": schema}}
	}
	body, err := json.Marshal(fields)
	if err != nil {
		return "", err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, a.url, bytes.NewReader(body))
	if err != nil {
		return "", err
	}
	request.Header = http.Header{"Content-Type": {"application/json"}, "X-Api-Key": {key}, "Anthropic-Version": {"2023-06-01"}}
	response, err := client.Do(request)
	if err != nil {
		return "", unreachable(err)
	}
	defer response.Body.Close()
	var reply struct {
		Content    []struct{ Type, Text string }
		StopReason string `json:"stop_reason"`
		Error      struct{ Message string }
	}
	switch err := json.NewDecoder(response.Body).Decode(&reply); {
	case response.StatusCode != http.StatusOK:
		return "", refusal(response.StatusCode, reply.Error.Message, anthropicKey)
	case err != nil:
		return "", unreachable(err)
	case reply.StopReason == "max_tokens" || reply.StopReason == "model_context_window_exceeded":
		return "", errCutOff
	case reply.StopReason == "refusal":
		return "", errDeclined
	}
	text := ""
	for _, block := range reply.Content {
		if block.Type == "text" {
			text += block.Text
		}
	}
	return text, nil
}
