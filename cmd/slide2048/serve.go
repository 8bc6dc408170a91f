package main

import (
	"errors"
	"flag"
	"fmt"
	"net"
	"syscall"

	"slide2048/internal/release/server"
	"slide2048/internal/release/site"
	"slide2048/web"
)

const serveHelp = `Usage: slide2048 serve [-addr HOST:PORT]

Serves the page, which is built into this binary, and prints its URL.`

func serve(args []string) error {
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	addr := flags.String("addr", "127.0.0.1:8000", "`address` to listen on; port 0 picks a free one")
	before, after, err := parse(flags, serveHelp, args)
	if err != nil {
		return err
	}
	if _, _, err := net.SplitHostPort(*addr); err != nil || len(before)+len(after) > 0 {
		return misuse("serve takes only -addr HOST:PORT, as in -addr 127.0.0.1:8000")
	}
	files, err := site.Assemble(web.Files)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", *addr)
	const windowsAddrInUse = syscall.Errno(10048)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddrInUse) {
		return fmt.Errorf("%s is in use; stop the program that has it, or take a free port with -addr 127.0.0.1:0", *addr)
	} else if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	fmt.Println(pageURL(listener.Addr().(*net.TCPAddr)))
	warn("serving the page; press Ctrl-C to stop")
	return server.Serve(ctx, listener, server.Handler(files))
}

func pageURL(addr *net.TCPAddr) string {
	if addr.IP.IsUnspecified() { // A browser cannot open "every address".
		return fmt.Sprintf("http://localhost:%d/", addr.Port)
	}
	return fmt.Sprintf("http://%s/", addr)
}
