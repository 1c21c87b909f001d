//go:build !windows && !(darwin && cgo)

package picker

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	portalName = "org.freedesktop.portal.Desktop"
	portalPath = "/org/freedesktop/portal/desktop"
	// portalPatience is for the portal to start, which the first request may have to wait for.
	portalPatience = 10 * time.Second
)

var errPortalGone = errors.New("the desktop portal gave no answer")

// askSystem asks the desktop portal. rymdport/portal would turn the "+" of a name into a space,
// and cannot withdraw a request.
func askSystem(ctx context.Context, owner uintptr, request Request) (string, error) {
	// The portal closes its dialog when this connection ends.
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return "", err
	}
	defer func() { _ = bus.Close() }()
	signals := make(chan *dbus.Signal, 8)
	bus.Signal(signals)
	if err := errors.Join(bus.Auth(nil), bus.Hello()); err != nil {
		return "", err
	}
	err = errors.Join(
		bus.AddMatchSignal(dbus.WithMatchInterface("org.freedesktop.portal.Request")),
		bus.AddMatchSignal(dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg(0, portalName), dbus.WithMatchArg(2, "")))
	if err != nil {
		return "", err
	}
	handle, err := openPortal(ctx, bus, owner, request)
	if err != nil {
		return "", err
	}
	for signal := range signals {
		if signal.Path == handle {
			return portalAnswer(signal)
		} else if signal.Name == "org.freedesktop.DBus.NameOwnerChanged" {
			break
		}
	}
	return "", errPortalGone
}

func openPortal(ctx context.Context, bus *dbus.Conn, owner uintptr, request Request) (handle dbus.ObjectPath, err error) {
	method, parent := "OpenFile", ""
	options := map[string]dbus.Variant{"current_folder": dbus.MakeVariant([]byte(request.Folder + "\x00"))}
	if request.Kind == FileToSave {
		method, options["current_name"] = "SaveFile", dbus.MakeVariant(request.Name)
	} else {
		options["directory"] = dbus.MakeVariant(request.Kind == Folder)
	}
	if owner != 0 {
		parent = fmt.Sprintf("x11:%x", owner)
	}
	ctx, cancel := context.WithTimeout(ctx, portalPatience)
	defer cancel()
	call := bus.Object(portalName, portalPath).CallWithContext(ctx, "org.freedesktop.portal.FileChooser."+method, 0, parent, request.Title, options)
	err = call.Store(&handle)
	return handle, err
}

func portalAnswer(response *dbus.Signal) (string, error) {
	var status uint32
	var results map[string]dbus.Variant
	if err := dbus.Store(response.Body, &status, &results); err != nil {
		return "", err
	}
	uris, _ := results["uris"].Value().([]string)
	if status != 0 || len(uris) == 0 {
		return "", nil
	}
	uri, err := url.Parse(uris[0])
	if err != nil {
		return "", err
	}
	return uri.Path, nil
}
