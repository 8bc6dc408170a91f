package main

import (
	_ "embed"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/coach"
	"slide2048/internal/judge"
	"slide2048/internal/work"
)

//go:embed starter.txt
var starter string

// renderSource renders the box for a student's C program, and its buttons.
func (p *page) renderSource() app.UI {
	var numbers []byte
	for line := range strings.Count(p.work.Source, "\n") + 1 {
		numbers = append(strconv.AppendInt(numbers, int64(line+1), 10), '\n')
	}
	return div("stack",
		app.Label().Class("label").For(sourceID).Text("Your C program"),
		text("quiet", "Paste it, or drop its file here. It is compiled and run on this device."),
		div("editor",
			div("gutter", app.Pre().ID("gutter").Text(numbers)).Aria("hidden", true),
			codeBox(sourceID).Rows(14).OnScroll(scrollGutter).
				OnInput(p.on(p.onSourceInput)).OnPaste(p.on(p.onSourcePaste)).OnKeyDown(p.onSubmitKey(p.checkProgram)),
		),
		div("buttons",
			p.button("Starter code", func() { p.work.ReplaceSource(starter) }),
			p.fileButton("Open a .c file", "source-file", ".c,.txt", p.openSource),
			when(p.work.HasEarlierSource(), func() app.UI {
				return p.button("Bring back my earlier code", p.work.RestoreSource)
			}),
		),
	)
}

func scrollGutter(app.Context, app.Event) {
	byID("gutter").Get("style").Set("translate", "0 "+strconv.Itoa(-byID(sourceID).Get("scrollTop").Int())+"px")
}

func (p *page) onSourceInput(app.Event) { p.work.Source, p.programFault = p.typed(sourceID), "" }

func (p *page) onSourcePaste(e app.Event) {
	if _, fits := pasted(e, coach.MaxSource); !fits {
		e.PreventDefault()
		p.programFault = sentence(coach.ErrSourceTooLarge)
	}
}

func (p *page) openSource(file app.Value) {
	if p.programFault = ""; file.Get("size").Int() > coach.MaxSource {
		p.programFault = sentence(coach.ErrSourceTooLarge)
		return
	}
	p.ctx.Async(func() {
		content, err := readFile(file)
		source, _ := judge.Decode(content)
		p.later(func() {
			switch {
			case err != nil:
				p.programFault = sentence(err)
			case strings.ContainsRune(source, 0):
				p.programFault = "That file is not text. Open the .c file, not the compiled program."
			default:
				p.work.ReplaceSource(strings.TrimPrefix(work.AsInTextBox(source), "\uFEFF"))
			}
		})
	})
}

// selectLine leads to a line of the source, counted from 1.
func (p *page) selectLine(number int) {
	start := 0
	for line := range strings.Lines(p.work.Source) {
		if number--; number == 0 {
			selectText(sourceID, p.work.Source, start, start+len(strings.TrimSuffix(line, "\n")))
			return
		}
		start += len(line)
	}
	selectText(sourceID, p.work.Source, start, start)
}
