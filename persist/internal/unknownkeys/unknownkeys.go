// Package unknownkeys carries the keys of a JSON file that we do not know from reading it to saving it.
package unknownkeys

import (
	"bytes"
	"encoding/json"
)

type object = map[string]json.RawMessage

// found is the unknown keys of an object, and of the known objects inside it.
type found struct {
	Keys   object           `json:"keys,omitempty"`
	Inside map[string]found `json:"inside,omitempty"`
}

// Find lists what a file has that is missing from known, which is what was understood of it, encoded again.
// It is empty if there is nothing. Arrays are not looked into.
func Find(file, known []byte) string {
	var compact bytes.Buffer
	if json.Compact(&compact, file) == nil && bytes.Equal(compact.Bytes(), known) { // as we write it, and far quicker to tell
		return ""
	}
	f, some := find(file, known)
	if !some {
		return ""
	}
	data, _ := json.Marshal(f) // it was JSON before
	return string(data)
}

func find(file, known json.RawMessage) (f found, some bool) {
	all, understood := fields(file), fields(known)
	if understood == nil {
		return f, false
	}
	f = found{object{}, map[string]found{}}
	for key, value := range all {
		if _, is := understood[key]; !is {
			f.Keys[key] = value
		} else if inner, some := find(value, understood[key]); some {
			f.Inside[key] = inner
		}
	}
	return f, len(f.Keys)+len(f.Inside) > 0
}

// fields is nil for anything but an object.
func fields(value json.RawMessage) (o object) {
	if json.Unmarshal(value, &o) != nil {
		return nil
	}
	return o
}

// Restore puts what Find found into an indented file. It replaces no key.
func Restore(file []byte, unknown string) []byte {
	var f found
	if json.Unmarshal([]byte(unknown), &f) != nil {
		return file
	}
	data, _ := json.MarshalIndent(restore(file, f), "", "  ") // it was JSON before
	return append(data, '\n')
}

func restore(value json.RawMessage, f found) json.RawMessage {
	all := fields(value)
	if all == nil {
		return value
	}
	for key, inner := range f.Inside {
		if all[key] != nil {
			all[key] = restore(all[key], inner)
		}
	}
	for key, unknown := range f.Keys {
		if all[key] == nil {
			all[key] = unknown
		}
	}
	data, _ := json.Marshal(all)
	return data
}
