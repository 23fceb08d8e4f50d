# What the scripts share: the Debian packages, and the build. Source it; do not run it.
# shellcheck shell=bash disable=SC2034  # the lists are used by the scripts that source this

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

build_packages=(g++ cmake make ninja-build libbenchmark-dev libboost-dev libcli11-dev libfmt-dev
  libstb-dev libyaml-cpp-dev nlohmann-json3-dev)
viewer_packages=(qt6-base-dev qt6-charts-dev qt6-svg-dev qt6-qpa-plugins libqt6opengl6-dev
  fonts-dejavu-core libgif-dev)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-tools strace valgrind python3
  python3-scipy default-jdk-headless nodejs)
fuzz_packages=(clang libclang-rt-dev)

# The release of Debian or Ubuntu that this system is, or is made from.
codename() (
  # shellcheck source=/dev/null
  [[ ! -r /etc/os-release ]] || source /etc/os-release
  echo "${UBUNTU_CODENAME:-${DEBIAN_CODENAME:-${VERSION_CODENAME:-}}}"
)

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "That needs root or sudo. Ask for them, or use environment.yml with conda." >&2
    exit 2
  fi
}

# Installs those of the given Debian packages that are missing.
install_packages() {
  if [[ -n ${CONDA_PREFIX:-} && -d $CONDA_PREFIX/include/benchmark ]]; then
    return # the environment of environment.yml has everything
  fi
  if [[ ! $(codename) =~ ^(bookworm|trixie|noble)$ ]]; then
    cat >&2 <<END
Packages are installed only on Debian 12 and 13 and Ubuntu 24.04. Here, the short way is conda:
  conda env create --file environment.yml && conda activate mazebench
Or install CMake 3.25 or later and your system's equivalents of these (see docs/install.md):
  $*
END
    [[ $(cmake --version 2>/dev/null) =~ version\ (3\.(2[5-9]|[3-9][0-9])|[4-9]) ]] || exit 2
    return
  fi
  local package present missing=()
  # A package that another provides counts too.
  present=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides} \n' | grep '^installed' | tr , ' ')
  for package in "$@"; do
    [[ $present == *" $package "* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing the missing packages: ${missing[*]}" >&2
  as_root apt-get update -qq >&2 </dev/null
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# configure SOURCE BUILD [CMAKE-ARGUMENT...]: with Ninja, unless the folder has chosen otherwise.
# The output goes to standard error, since standard output is for mazebench's data.
configure() {
  local source=$1 folder=$2
  shift 2
  if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
    set -- -G Ninja "$@"
  fi
  cmake -S "$source" -B "$folder" --log-level=WARNING "$@" >&2
}

# Builds everything in build/, in Release, with the given CMake arguments.
build_release() {
  configure "$root" "$root/build" --preset release "$@"
  cmake --build "$root/build" --parallel "$cores" >&2 </dev/null
}
