module slide2048

go 1.26

ignore ./node_modules

require (
	github.com/chromedp/chromedp v0.24.0
	github.com/maxence-charriere/go-app/v9 v9.8.0
)
