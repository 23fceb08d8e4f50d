# Everything needed to build and test mazebench, without root:
#   conda env create --file environment.yml && conda activate mazebench
name: mazebench
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake >=3.25
  - ninja
  - benchmark
  - cli11
  - fmt
  - libboost-devel
  - libzip
  - nlohmann_json
  - mlpack >=4.7  # only for its stb_image.h and stb_image_write.h
  - utfcpp
  - yaml-cpp
  # The tests
  - gmock
  - gtest
  - nodejs
  - openjdk
  - python
  - rapidcheck
  - unzip
  - zip
  # scripts/lint
  - clang-format-22
  - clang-tools =22
  - git
  - micromamba
  - shellcheck
  # The viewer
  - giflib
  - qt6-charts
  - qt6-main
