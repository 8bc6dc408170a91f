//go:build lean

package words

import "embed"

// A first visit does without the checker's sentences. They come with the compiler, through Learn.
//
//go:embed page
var files embed.FS
