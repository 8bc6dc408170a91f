package native

import (
	"io"
	"os"
	"sync"
	"time"

	"slide2048/internal/examine"
)

// A capture keeps the start of what is written to a pipe. With a pipe of our
// own, Wait returns when the process ends, even if its children hold the pipe.
type capture struct {
	reader, writer *os.File
	text           []byte
	reading        sync.WaitGroup
}

func newCapture(onFlood func()) (*capture, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	c := &capture{reader: reader, writer: writer}
	c.reading.Go(func() {
		// Reading fails only when finish gives up on the pipe.
		if c.text, _ = io.ReadAll(io.LimitReader(reader, examine.MaxOutput+1)); len(c.text) > examine.MaxOutput {
			c.text = c.text[:examine.MaxOutput]
			onFlood()
			_, _ = io.Copy(io.Discard, reader)
		}
	})
	return c, nil
}

func (c *capture) finish() string {
	_ = c.writer.Close()
	// A process that left its group may still hold the other end.
	giveUp := time.AfterFunc(time.Second, func() { _ = c.reader.Close() })
	c.reading.Wait()
	giveUp.Stop()
	_ = c.reader.Close()
	return string(c.text)
}
