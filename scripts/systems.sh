# The systems that have a download. Source it after lib.sh: it reads the script's arguments.
# shellcheck shell=bash disable=SC2034,SC2154  # variables are shared with the scripts

declare -A compiler=([linux-x86_64]=x86_64-linux-gnu-g++ [linux-aarch64]=aarch64-linux-gnu-g++
  [windows-x86_64]=x86_64-w64-mingw32-g++-posix)
declare -A compiler_package=([linux-x86_64]=g++ [linux-aarch64]=g++-aarch64-linux-gnu
  [windows-x86_64]=g++-mingw-w64-x86-64-posix)

(($# > 0)) || set -- linux-x86_64 linux-aarch64 windows-x86_64
systems=("$@")
for system in "${systems[@]}"; do
  if [[ -z ${compiler[$system]:-} ]]; then
    echo "Usage: $0 [linux-x86_64] [linux-aarch64] [windows-x86_64]" >&2
    exit 2
  fi
done

archive_name() {
  echo "mazebench-$(sed -n 's/^project(mazebench VERSION \([^ ]*\).*/\1/p' "$root/CMakeLists.txt")-$1"
}
