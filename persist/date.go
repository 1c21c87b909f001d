package persist

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Date is a day written as the number yyyymmdd, with zeros for what is not known.
type Date uint32

func newDate(year, month, day int) Date {
	if month < 1 || month > 12 {
		month, day = 0, 0
	} else if day > 31 {
		day = 0
	}
	return Date(year*10000 + month*100 + day)
}

// DateOf is the day of a moment, where the moment is.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return newDate(year, int(month), day)
}

// Year is 0 if it is not known.
func (d Date) Year() int { return int(d / 10000) }

// Month is from 1 to 12, or 0 if it is not known.
func (d Date) Month() int { return int(d / 100 % 100) }

// Day is 0 if it is not known.
func (d Date) Day() int { return int(d % 100) }

// ParseDate reads the free-form dates of game files: "1977", "2003.12.15_12:33", "20031215" or Unix
// seconds. Where the year does not come first, day and month cannot be told apart, and are left out.
func ParseDate(text string) Date {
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
			return DateOf(time.Unix(int64(n), 0).UTC())
		default:
			yearFirst = false
		}
		if found == len(numbers) || found == 1 && !yearFirst {
			break
		}
	}
	return newDate(numbers[0], numbers[1], numbers[2])
}

// String is 2003-12-15, or as much of that as is known.
func (d Date) String() string {
	text := fmt.Sprintf("%04d-%02d-%02d", d.Year(), d.Month(), d.Day())
	return strings.TrimSuffix(strings.TrimSuffix(text, "-00"), "-00")
}
