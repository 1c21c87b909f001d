package task

// Queue runs pieces of work one after another off the UI thread, and drops none. It is for writing.
// Only the UI thread calls its methods.
type Queue struct {
	post func(func())
	// last closes when all the work so far is done.
	last       chan struct{}
	unfinished int
}

// NewQueue makes an empty queue. post runs a function on the UI thread.
func NewQueue(post func(func())) *Queue {
	q := &Queue{post: post, last: make(chan struct{})}
	close(q.last)
	return q
}

// Run adds work. What it returns is run on the UI thread.
func (q *Queue) Run(work func() (finish func())) {
	before, done := q.last, make(chan struct{})
	q.last = done
	q.unfinished++
	go func() {
		defer close(done)
		<-before
		finish := work()
		q.post(func() {
			q.unfinished--
			finish()
		})
	}()
}

// Busy reports whether any work is under way.
func (q *Queue) Busy() bool { return q.unfinished > 0 }

// Wait blocks until the work is done, which is only for closing.
func (q *Queue) Wait() { <-q.last }
