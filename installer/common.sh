# shellcheck shell=bash
# Sourced by the scripts that install, build and test. All that it prints goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
downloads=${TRUESTEP_DOWNLOADS:-${XDG_CACHE_HOME:-$HOME/.cache}/truestep}

# shellcheck source=installer/backend.sh
source "$root/installer/backend.sh"

torch_version=2.14.1
arrow_version=25.0.1
# The torch wheel's CUDA headers include these two, which it does not bring along.
cuda_header_wheels=(nvidia-cuda-crt==13.0.88 nvidia-cuda-cccl==13.0.85)
# PyPI's wheel is built for CUDA 13. PyTorch's own index has one for CUDA 12.6, for older drivers and cards.
cuda12_index=https://download.pytorch.org/whl/cu126
cuda12_header_wheels=(nvidia-cuda-nvcc-cu12==12.6.85 nvidia-cuda-cccl-cu12==12.6.77)

# The names are the same on Debian 12 and Ubuntu 24.04.
build_packages=(
    ca-certificates ccache cmake g++ ninja-build pkg-config python3-venv
    qt6-base-dev qt6-l10n-tools qt6-qpa-plugins qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-translations-l10n
    fonts-dejavu-core fonts-wqy-microhei libgl-dev libqcustomplot-dev libsqlite3-dev libzip-dev
    libgloo-dev libpcre2-dev libprotozero-dev libutf8proc-dev libxxhash-dev libyaml-cpp-dev nlohmann-json3-dev
)

say() { echo "truestep: $*" >&2; }

die() {
    say "$*"
    exit 1
}

install_packages() {
    command -v apt-get >/dev/null || die "set-up needs Debian 12 or Ubuntu 24.04. Elsewhere, see docs/building.md."
    local installed package missing=() as_root=()
    installed=$(dpkg-query --show --showformat='${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "$package installed" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "installing system packages: ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || die "there is no sudo. Install those packages as root, and run this again."
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# once NAME WHAT COMMAND...: unless it has been done, runs the command with a new folder as its last argument.
once() {
    local folder=$downloads/$1 what=$2
    shift 2
    mkdir -p "$downloads"
    (
        flock 9
        [[ -e $folder/.complete ]] && exit
        say "installing $what in $folder"
        rm -rf "$folder"
        "$@" "$folder" >&2 || die "could not install $what. Check the network and the free space, and run this again."
        touch "$folder/.complete"
    ) 9>"$folder.lock"
}

# make_venv REQUIREMENT... FOLDER
make_venv() {
    local folder=${*: -1}
    /usr/bin/python3 -m venv "$folder" && add_to_venv "$folder" "${@:1:$#-1}"
}

# add_to_venv FOLDER REQUIREMENT...
add_to_venv() { "$1/bin/pip" install --quiet --no-compile --no-cache-dir --only-binary :all: "${@:2}"; }

# wheel_folder NAME PACKAGE: where a package lies in the download NAME.
wheel_folder() {
    local found=("$downloads/$1"/lib/python3*/site-packages/"$2")
    echo "${found[0]}"
}

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

make_conda_libtorch() {
    "$(conda_client)" create --yes --quiet --override-channels --channel conda-forge \
        "libtorch=$torch_version=cpu_mkl*" --prefix "$1"
}

make_cuda12_libtorch() {
    make_venv --index-url "$cuda12_index" "torch==$torch_version+cu126" "$1" &&
        add_to_venv "$1" "${cuda12_header_wheels[@]}"
}

# These three set TRUESTEP_LIBTORCH.
use_wheel_libtorch() {
    once "torch-$torch_version" "PyTorch's wheel $torch_version, with CUDA 13 and NCCL (5 GB)" \
        make_venv "torch==$torch_version" "${cuda_header_wheels[@]}"
    TRUESTEP_LIBTORCH=$(wheel_folder "torch-$torch_version" torch)
}

use_cuda12_libtorch() {
    once "torch-$torch_version-cu126" "PyTorch's wheel $torch_version, with CUDA 12.6 and NCCL" make_cuda12_libtorch
    TRUESTEP_LIBTORCH=$(wheel_folder "torch-$torch_version-cu126" torch)
}

use_conda_libtorch() {
    once "libtorch-cpu-$torch_version" "conda-forge's LibTorch $torch_version for the CPU (1.3 GB)" make_conda_libtorch
    TRUESTEP_LIBTORCH=$downloads/libtorch-cpu-$torch_version
}

choose_libtorch() {
    case ${TRUESTEP_BACKEND:-$(suitable_backend /sys/bus/pci/devices)} in
    cuda) use_wheel_libtorch ;;
    cuda12) use_cuda12_libtorch ;;
    cpu) if conda_client >/dev/null; then use_conda_libtorch; else use_wheel_libtorch; fi ;;
    *) die "TRUESTEP_BACKEND is \"$TRUESTEP_BACKEND\". Set it to cpu, cuda or cuda12." ;;
    esac
}

# build TARGET
build() {
    local cache=$root/build/CMakeCache.txt
    if ! [[ -e $root/build/build.ninja ]] || ! grep -qxF "TRUESTEP_LIBTORCH:PATH=$TRUESTEP_LIBTORCH" "$cache" ||
        ! grep -qxF "TRUESTEP_ARROW:PATH=$TRUESTEP_ARROW" "$cache"; then
        say "building in $root/build; the first time takes a few minutes"
        (cd "$root" && cmake --preset default --fresh --log-level=WARNING >&2)
    fi
    cmake --build "$root/build" --target "$1" --parallel "$(nproc)" >&2
}

set_up() {
    [[ $(uname -m) == x86_64 ]] || die "this machine is $(uname -m), and Truestep runs on x86-64 only."
    install_packages "${build_packages[@]}"
    [[ -n ${TRUESTEP_LIBTORCH:-} ]] || choose_libtorch
    once "arrow-$arrow_version" "Apache Arrow $arrow_version (170 MB)" make_venv "pyarrow==$arrow_version"
    TRUESTEP_ARROW=$(wheel_folder "arrow-$arrow_version" pyarrow)
    export TRUESTEP_LIBTORCH TRUESTEP_ARROW
    # Paths relative to the checkout let a second clone reuse what the first compiled.
    export CCACHE_DIR=${CCACHE_DIR:-$downloads/ccache} CCACHE_BASEDIR=$root
}

# set_up_and_build TARGET
set_up_and_build() {
    set_up
    build "$1"
}

# build_preset PRESET TARGET: for the builds that only developers need.
build_preset() {
    (cd "$root" && cmake --preset "$1" --log-level=WARNING >&2)
    cmake --build "$root/build-$1" --target "$2" --parallel "$(nproc)" >&2
}
