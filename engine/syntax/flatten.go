package syntax

/*
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

// The part of tree-sitter's API that is used here. The pinned Go binding links the library in, but offers no header.
typedef struct { uint32_t context[4]; const void *id, *tree; } TSNode;
typedef struct { const void *tree, *id; uint32_t context[3]; } TSTreeCursor;
void *ts_parser_new(void);
bool ts_parser_set_language(void *, const void *);
void *ts_parser_parse_string(void *, const void *, const char *, uint32_t);
void ts_parser_delete(void *);
void ts_tree_delete(void *);
TSNode ts_tree_root_node(const void *);
uint32_t ts_node_descendant_count(TSNode);
uint32_t ts_node_start_byte(TSNode);
uint32_t ts_node_end_byte(TSNode);
uint16_t ts_node_symbol(TSNode);
bool ts_node_is_missing(TSNode);
TSTreeCursor ts_tree_cursor_new(TSNode);
void ts_tree_cursor_delete(TSTreeCursor *);
TSNode ts_tree_cursor_current_node(const TSTreeCursor *);
uint16_t ts_tree_cursor_current_field_id(const TSTreeCursor *);
bool ts_tree_cursor_goto_first_child(TSTreeCursor *);
bool ts_tree_cursor_goto_next_sibling(TSTreeCursor *);
bool ts_tree_cursor_goto_parent(TSTreeCursor *);
uint32_t ts_language_field_count(const void *);
const char *ts_language_field_name_for_id(const void *, uint16_t);

typedef struct { uint32_t start, end, depth; uint16_t symbol, field; bool missing; } flat;

static flat *flatten(const void *language, const char *text, uint32_t length, uint32_t *count) {
	void *parser = ts_parser_new();
	ts_parser_set_language(parser, language);
	void *tree = ts_parser_parse_string(parser, NULL, text, length);
	ts_parser_delete(parser);
	if (tree == NULL) return NULL;

	uint32_t room = ts_node_descendant_count(ts_tree_root_node(tree)) + 1, depth = 0;
	flat *nodes = malloc(room * sizeof(flat));
	TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree));
	for (bool more = nodes != NULL; more && *count < room;) {
		TSNode node = ts_tree_cursor_current_node(&cursor);
		nodes[(*count)++] = (flat){
			ts_node_start_byte(node), ts_node_end_byte(node), depth,
			ts_node_symbol(node), ts_tree_cursor_current_field_id(&cursor), ts_node_is_missing(node),
		};
		if (ts_tree_cursor_goto_first_child(&cursor)) {
			depth++;
			continue;
		}
		while (more && !ts_tree_cursor_goto_next_sibling(&cursor)) {
			more = ts_tree_cursor_goto_parent(&cursor);
			depth--;
		}
	}
	ts_tree_cursor_delete(&cursor);
	ts_tree_delete(tree);
	return nodes;
}
*/
import "C"

import (
	"errors"
	"unsafe"

	sitter "github.com/smacker/go-tree-sitter"
)

// A flatNode is a node in a list that is in source order, parents first.
type flatNode struct {
	start, end, depth uint32
	symbol, field     uint16
	missing           bool
}

// handleOf reads the binding's one field.
func handleOf(language *sitter.Language) unsafe.Pointer {
	return *(*unsafe.Pointer)(unsafe.Pointer(language))
}

// fieldNames is indexed by a field's id, and 0 is none.
func fieldNames(language *sitter.Language) []string {
	names := make([]string, C.ts_language_field_count(handleOf(language))+1)
	for id := 1; id < len(names); id++ {
		names[id] = C.GoString(C.ts_language_field_name_for_id(handleOf(language), C.uint16_t(id)))
	}
	return names
}

// withNodes parses in one call into C. Walking the tree through the binding takes six calls a node, and twice as long as the parse.
func withNodes(language *sitter.Language, text []byte, use func([]flatNode) error) error {
	var count C.uint32_t
	nodes := C.flatten(handleOf(language), (*C.char)(unsafe.Pointer(&text[0])), C.uint32_t(len(text)), &count)
	if nodes == nil {
		return errors.New("the parser gave no tree")
	}
	defer C.free(unsafe.Pointer(nodes))
	return use(unsafe.Slice((*flatNode)(unsafe.Pointer(nodes)), count))
}
