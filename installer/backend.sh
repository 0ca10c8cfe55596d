# shellcheck shell=bash
# Which build of LibTorch suits this machine's NVIDIA driver and cards. engine/contract/devices.cpp has the same limits.

# has_nvidia_card PCI_DEVICES: a display or 3D controller that is not handed to a virtual machine.
has_nvidia_card() {
    local device
    for device in "$1"/*; do
        if grep -qsx 0x10de "$device/vendor" && grep -qs '^0x03' "$device/class" &&
            [[ $(readlink "$device/driver") != */vfio-pci ]]; then
            return 0
        fi
    done
    return 1
}

# ask_driver FIELD: a line for each card.
ask_driver() { nvidia-smi --query-gpu="$1" --format=csv,noheader 2>/dev/null; }

# backend_for_card DRIVER CAPABILITY: with whole numbers, as in 535 86. Prints nothing if no build suits.
backend_for_card() {
    if (($1 >= 580 && $2 >= 75)); then
        echo cuda
    elif (($1 >= 525 && $2 >= 50 && $2 < 100)); then
        echo cuda12
    fi
}

# suitable_backend PCI_DEVICES: prints cpu, cuda or cuda12, and says why a card will not be used.
suitable_backend() {
    local version capability capabilities=() backends=() backend
    if ! version=$(ask_driver driver_version) || ! [[ $version =~ ^[0-9]+\. ]]; then
        if has_nvidia_card "$1"; then
            say "there is an NVIDIA GPU, but no working driver: nvidia-smi is missing or fails. This builds for the" \
                "CPU. Install NVIDIA's driver (version 580 suits most cards), restart, and run this again."
        fi
        echo cpu
        return
    fi
    version=${version%%$'\n'*}
    local driver=${version%%.*}
    # Such a driver may not even know the next question.
    if ((driver < 525)); then
        say "the NVIDIA driver, $version, is too old for any build: they need 525, and the newest 580. This builds" \
            "for the CPU. Update the driver, and run this again."
        echo cpu
        return
    fi

    mapfile -t capabilities < <(ask_driver compute_cap | grep -E '^[0-9]+\.[0-9]$' | sort -u)
    for capability in "${capabilities[@]}"; do
        backend=$(backend_for_card "$driver" "${capability/./}")
        backends+=("$backend")
        if [[ -z $backend && -n $(backend_for_card 580 "${capability/./}") ]]; then
            say "a GPU of compute capability $capability needs NVIDIA driver 580 or newer, and this is $version." \
                "Update the driver to use it."
        elif [[ -z $backend ]]; then
            say "a GPU of compute capability $capability is too old for any build, which need 5.0."
        fi
    done

    # The newer cards win: an old one beside them usually just drives the display.
    if [[ " ${backends[*]} " == *" cuda "* ]]; then
        if [[ " ${backends[*]} " == *" cuda12 "* ]]; then
            say "the build for CUDA 13 leaves out the GPUs below compute capability 7.5. To use those, set" \
                "TRUESTEP_BACKEND=cuda12."
        fi
        echo cuda
    elif [[ " ${backends[*]} " == *" cuda12 "* ]]; then
        echo cuda12
    else
        say "no build suits this driver and these GPUs, so this builds for the CPU."
        echo cpu
    fi
}
