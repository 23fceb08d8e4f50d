# What the scripts share: the Debian packages, and the build. Source it; do not run it.
# shellcheck shell=bash disable=SC2034  # the lists are used by the scripts that source this

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

build_packages=(g++ cmake make ninja-build libbenchmark-dev libboost-dev libcli11-dev libfmt-dev
  libstb-dev libutfcpp-dev libyaml-cpp-dev libzip-dev nlohmann-json3-dev)
viewer_packages=(qt6-base-dev qt6-charts-dev qt6-svg-dev qt6-qpa-plugins libqt6opengl6-dev
  fonts-dejavu-core libgif-dev)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-tools strace unzip zip valgrind python3
  python3-scipy git default-jdk-headless nodejs)
sanitizer_packages=(clang-22 libclang-rt-22-dev)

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

# suggest_conda CAUSE PACKAGE...
suggest_conda() {
  cat >&2 <<END
$1 Here, the short way is conda:
  conda env create --file environment.yml && conda activate mazebench
Or install CMake 3.25 or later and your system's equivalents of these (see docs/install.md):
  ${*:2}
END
}

# Installs those of the given Debian packages that are missing.
install_packages() {
  if [[ -n ${CONDA_PREFIX:-} && -d $CONDA_PREFIX/include/benchmark ]]; then
    return # the environment of environment.yml has everything
  fi
  if ! command -v apt-get >/dev/null; then
    suggest_conda "This system has no apt-get." "$@"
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
  # Two scripts may run at once, and apt would refuse the second.
  local one_at_a_time=(flock /var/lib/dpkg)
  as_root "${one_at_a_time[@]}" apt-get update -qq >&2 </dev/null
  if ! apt-get satisfy --simulate 'cmake (>= 3.25), g++ (>= 4:12), libfmt-dev (>= 9)' &>/dev/null; then
    suggest_conda "This system's packages are too old." "$@"
    exit 2
  fi
  as_root "${one_at_a_time[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# conda_environment NAME PACKAGE...: prints the folder of those packages of conda-forge, which is
# made once for all checkouts. Put a version in NAME, so that another version gets another folder.
conda_environment() {
  local folder=${XDG_CACHE_HOME:-$HOME/.cache}/mazebench/$1
  if [[ ! -e $folder/complete ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "${*:2} comes from conda-forge. Install micromamba, as mamba.readthedocs.io describes." >&2
      return 2
    fi
    rm -rf "$folder"
    micromamba create --yes --prefix "$folder" --override-channels --channel conda-forge \
      "${@:2}" >&2 </dev/null || return
    touch "$folder/complete"
  fi
  echo "$folder"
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

# Compilers allocate so much that huge pages make them about a tenth faster.
with_huge_pages=(env GLIBC_TUNABLES=glibc.malloc.hugetlb=1)

# build FOLDER [CMAKE-ARGUMENT...]
build() {
  "${with_huge_pages[@]}" cmake --build "$@" --parallel "$cores" >&2 </dev/null
}

# Builds everything in build/, in Release, with the given CMake arguments.
build_release() {
  configure "$root" "$root/build" --preset release "$@"
  build "$root/build"
}

# Builds only the given targets, in build/ as it is configured, or else without the tests.
build_target() {
  install_packages "${build_packages[@]}"
  [[ -f $root/build/CMakeCache.txt ]] ||
    configure "$root" "$root/build" --preset release -DMAZEBENCH_TESTS=OFF
  build "$root/build" --target "$@"
}
