package explore

import "sync"

// meter adds up the progress of files that are read side by side.
type meter struct {
	mutex       sync.Mutex
	done, total int64
	percent     int64
	report      func(float64)
}

// work counts opening a file as a few kilobytes of reading.
func (s source) work() int64 { return s.size + 4<<10 }

func newMeter(sources []source, report func(float64)) *meter {
	m := &meter{report: report}
	for _, s := range sources {
		m.total += s.work()
	}
	return m
}

// track returns the function that takes one file's progress.
func (m *meter) track(s source) func(float64) {
	var counted int64
	return func(part float64) {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		done := int64(part * float64(s.work()))
		m.done, counted = m.done+done-counted, done
		if percent := 100 * m.done / m.total; percent > m.percent && m.report != nil {
			m.percent = percent
			m.report(float64(percent) / 100)
		}
	}
}
