package home_test

import (
	"slices"
	"testing"

	"othello/persist/home"
)

func TestTwoCopiesKeepEachOthersSettings(t *testing.T) {
	dir := t.TempDir()
	first, firstFile, _ := home.LoadSettings(dir)
	second, secondFile, _ := home.LoadSettings(dir)
	keeper, _ := open(t, dir)
	first.Engines = []home.Engine{{Name: "Mine", Player: "gtp:mine"}}
	keeper.SaveSettings(firstFile, first)
	second.Level = "7"
	keeper.SaveSettings(secondFile, second)
	must(t, keeper.Close())

	merged, _, err := home.LoadSettings(dir)
	if err != nil || merged.Level != "7" || !slices.Equal(merged.Engines, first.Engines) {
		t.Errorf("the settings are %+v: %v", merged, err)
	}
}
