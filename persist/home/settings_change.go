package home

import (
	"reflect"
	"slices"
)

// settingsChange is the edit that made one state of the settings from another, to be made again to
// whatever the file holds by then. The record changes only by count.
func settingsChange(before, after Settings) func(*Settings) {
	return func(s *Settings) {
		after, stored := after.clone(), *s
		was, is, file := reflect.ValueOf(before), reflect.ValueOf(after), reflect.ValueOf(s).Elem()
		for i := range file.NumField() {
			if !reflect.DeepEqual(was.Field(i).Interface(), is.Field(i).Interface()) {
				file.Field(i).Set(is.Field(i))
			}
		}
		s.Record, s.Counted = stored.Record, stored.Counted
		s.Engines = mergeList(before.Engines, after.Engines, stored.Engines, func(e Engine) string { return e.Name })
		s.Collections = mergeList(before.Collections, after.Collections, stored.Collections, itself)
		s.MyNames = mergeList(before.MyNames, after.MyNames, stored.MyNames, itself)
		if s.Recent = stored.Recent; len(after.Recent) > 0 && !slices.Equal(before.Recent, after.Recent) {
			for i, path := range slices.Backward(after.Recent) {
				if i == 0 || !slices.Contains(before.Recent, path) {
					s.AddRecent(path)
				}
			}
		}
	}
}

func itself(text string) string { return text }

// mergeList makes to the stored list the additions, changes and removals that lie between two others.
func mergeList[T comparable](before, after, stored []T, key func(T) string) []T {
	index := func(list []T, item T) int {
		return slices.IndexFunc(list, func(other T) bool { return key(other) == key(item) })
	}
	merged := slices.DeleteFunc(stored, func(item T) bool { return index(before, item) >= 0 && index(after, item) < 0 })
	for _, item := range after {
		switch i := index(merged, item); {
		case slices.Contains(before, item):
		case i >= 0:
			merged[i] = item
		default:
			merged = append(merged, item)
		}
	}
	return merged
}
