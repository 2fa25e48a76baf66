package model

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/sashabaranov/go-openai"

	"chiron/engine/settings"
)

const openAIKey = "OPENAI_API_KEY"

// chat speaks Chat Completions, as OpenAI, Ollama, llama.cpp and vLLM do.
type chat struct {
	client *openai.Client
	model  string
	// needsKey is true of OpenAI itself, to which nothing is sent in vain.
	needsKey bool
}

func newOpenAI(config settings.Model) (provider, string) {
	options := openai.DefaultConfig(keyIn(openAIKey))
	options.BaseURL, options.HTTPClient = strings.TrimRight(cmp.Or(config.BaseURL, options.BaseURL), "/"), client
	c := chat{openai.NewClientWithConfig(options), cmp.Or(config.Name, "gpt-4.1-mini"), config.BaseURL == ""}
	return c, c.model
}

func (c chat) complete(ctx context.Context, system, user string, schema json.RawMessage) (string, error) {
	if c.needsKey && keyIn(openAIKey) == "" {
		return "", errors.New(openAIKey + " isn't set, and model.base_url names no other server")
	}
	request := openai.ChatCompletionRequest{Model: c.model, MaxCompletionTokens: maxReplyTokens, Messages: []openai.ChatCompletionMessage{
		{Role: openai.ChatMessageRoleSystem, Content: system}, {Role: openai.ChatMessageRoleUser, Content: user},
	}}
	if schema != nil {
		request.ResponseFormat = &openai.ChatCompletionResponseFormat{
			Type:       openai.ChatCompletionResponseFormatTypeJSONSchema,
			JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{Name: "reply", Schema: schema, Strict: true},
		}
	}
	response, err := c.client.CreateChatCompletion(ctx, request)
	if refused, ok := errors.AsType[*openai.APIError](err); ok && refused.HTTPStatusCode != 0 {
		return "", refusal(refused.HTTPStatusCode, refused.Message, openAIKey)
	} else if refused, ok := errors.AsType[*openai.RequestError](err); ok {
		return "", refusal(refused.HTTPStatusCode, cmp.Or(strings.TrimSpace(string(refused.Body)), "no reason given"), openAIKey)
	}
	switch {
	case err != nil:
		return "", unreachable(err)
	case len(response.Choices) == 0:
		return "", errors.New("the reply holds no choice")
	case response.Choices[0].FinishReason == openai.FinishReasonLength:
		return "", errCutOff
	case response.Choices[0].FinishReason == openai.FinishReasonContentFilter || response.Choices[0].Message.Refusal != "":
		return "", errDeclined
	}
	return response.Choices[0].Message.Content, nil
}
