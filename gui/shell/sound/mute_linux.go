package sound

import "github.com/ebitengine/purego"

// muteLibraryErrors stops ALSA from printing a screenful when there is no device.
func muteLibraryErrors() {
	if setHandler, err := purego.Dlsym(purego.RTLD_DEFAULT, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
