// Package manifest decodes the YAML of packs and themes strictly, so that a
// mistake is reported with its file and line and never silently ignored.
package manifest

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"chiron/engine/source"
)

// Decode fills out from data. The name is for messages.
func Decode(name string, data []byte, out any) error {
	var document yaml.Node
	err := yaml.Unmarshal([]byte(source.Decode(data).Text), &document)
	if err == nil && len(document.Content) == 0 {
		err = errors.New("line 1: the file is empty")
	}
	if err == nil {
		err = DecodeNode(document.Content[0], out)
	}
	return Locate(name, err)
}

var linePrefix = regexp.MustCompile(`^(?:yaml: )?(?:unmarshal errors:\s+)?line (\d+): `)

// Locate turns an error that begins "line N: " into "name:N: ".
func Locate(name string, err error) error {
	if err == nil {
		return nil
	}
	if found := linePrefix.FindStringSubmatch(err.Error()); found != nil {
		return fmt.Errorf("%s:%s: %s", name, found[1], err.Error()[len(found[0]):])
	}
	return fmt.Errorf("%s: %w", name, err)
}

// DecodeNode is the strict decoder for use inside an UnmarshalYAML method,
// where the library's own check of unknown fields doesn't reach.
func DecodeNode(node *yaml.Node, out any) error {
	if err := node.Decode(out); err != nil {
		return err
	}
	return checkFields(node, reflect.TypeOf(out))
}

var unmarshaler = reflect.TypeFor[yaml.Unmarshaler]()

func checkFields(node *yaml.Node, target reflect.Type) error {
	for target.Kind() == reflect.Pointer {
		target = target.Elem()
	}
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if reflect.PointerTo(target).Implements(unmarshaler) {
		return nil
	}
	for i, child := range node.Content {
		var childType reflect.Type
		switch {
		case node.Kind == yaml.SequenceNode && target.Kind() == reflect.Slice:
			childType = target.Elem()
		case node.Kind != yaml.MappingNode || i%2 == 0:
			continue
		case node.Content[i-1].Value == "<<":
			childType = target
		case target.Kind() == reflect.Map:
			childType = target.Elem()
		case target.Kind() == reflect.Struct:
			key := node.Content[i-1]
			if childType = fieldType(target, key.Value); childType == nil {
				return fmt.Errorf("line %d: unknown field %q", key.Line, key.Value)
			}
		default:
			continue
		}
		if child.Tag == "!!null" {
			return fmt.Errorf("line %d: a value is missing; put null or ~ in quotes if that is the text", child.Line)
		}
		if err := checkFields(child, childType); err != nil {
			return err
		}
	}
	return nil
}

func fieldType(target reflect.Type, key string) reflect.Type {
	for field := range target.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		if name == "" {
			name = strings.ToLower(field.Name)
		}
		if field.IsExported() && name == key {
			return field.Type
		}
	}
	return nil
}

// Words is a list that may be written as one word.
type Words []string

// UnmarshalYAML implements yaml.Unmarshaler.
func (w *Words) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*w = Words{node.Value}
		return nil
	}
	return node.Decode((*[]string)(w))
}
