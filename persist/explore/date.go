package explore

import (
	"strconv"
	"strings"
	"time"
)

// date is a day written as the number yyyymmdd, with zeros for what is not known.
type date uint32

func newDate(year, month, day int) date {
	if month < 1 || month > 12 {
		month, day = 0, 0
	} else if day > 31 {
		day = 0
	}
	return date(year*10000 + month*100 + day)
}

func (d date) year() int { return int(d / 10000) }

// parseDate reads the free-form dates of game files: "1977", "2003.12.15_12:33", "20031215" or Unix
// seconds. Where the year does not come first, day and month cannot be told apart, and are left out.
func parseDate(text string) date {
	var numbers [3]int // the year, month and day
	found, yearFirst := 0, true
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return r < '0' || r > '9' }) {
		n, _ := strconv.Atoi(run)
		switch {
		case found > 0 || len(run) == 4:
			numbers[found] = n
			found++
		case len(run) == 8 && n/1000000 >= 19 && n/1000000 <= 20:
			return newDate(n/10000, n/100%100, n%100)
		case len(run) == 9 || len(run) == 10:
			year, month, day := time.Unix(int64(n), 0).UTC().Date()
			return newDate(year, int(month), day)
		default:
			yearFirst = false
		}
		if found == len(numbers) || found == 1 && !yearFirst {
			break
		}
	}
	return newDate(numbers[0], numbers[1], numbers[2])
}
