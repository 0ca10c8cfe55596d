# Defines LibTorch::LibTorch, TRUESTEP_WITH_GLOO, TRUESTEP_WITH_CUDA and with that LibTorch::Cuda. find_package(Torch)
# is avoided because, for a CUDA build of LibTorch, it demands a CUDA toolkit that users do not need.
set(torchLib ${TRUESTEP_LIBTORCH}/lib)
if(NOT EXISTS ${torchLib}/libtorch_cpu.so)
    message(FATAL_ERROR "No LibTorch at \"${TRUESTEP_LIBTORCH}\". Use installer/run, or set TRUESTEP_LIBTORCH.")
endif()

# Only LibTorch's own headers: a conda prefix also holds others, which would shadow the system's.
set(torchInclude ${PROJECT_BINARY_DIR}/libtorch-include)
file(MAKE_DIRECTORY ${torchInclude})
foreach(folder ATen c10 caffe2 fmt torch)
    file(CREATE_LINK ${TRUESTEP_LIBTORCH}/include/${folder} ${torchInclude}/${folder} SYMBOLIC)
endforeach()

find_package(OpenMP REQUIRED)
add_library(LibTorch::LibTorch INTERFACE IMPORTED)
target_include_directories(LibTorch::LibTorch INTERFACE ${torchInclude} ${torchInclude}/torch/csrc/api/include)
target_compile_options(LibTorch::LibTorch INTERFACE ${OpenMP_CXX_FLAGS})
target_link_libraries(LibTorch::LibTorch INTERFACE ${torchLib}/libtorch_cpu.so ${torchLib}/libc10.so)
# LibTorch's own copies, where it has them: one OpenMP runtime in the process, and a libstdc++ that is new enough.
if(EXISTS ${torchLib}/libgomp.so.1)
    target_link_libraries(LibTorch::LibTorch INTERFACE ${torchLib}/libgomp.so.1)
else()
    target_link_libraries(LibTorch::LibTorch INTERFACE OpenMP::OpenMP_CXX)
endif()
if(EXISTS ${torchLib}/libstdc++.so.6)
    target_link_libraries(LibTorch::LibTorch INTERFACE ${torchLib}/libstdc++.so.6)
endif()

# LibTorch contains Gloo but ships none of its headers.
find_path(TRUESTEP_GLOO_HEADERS gloo/algorithm.h HINTS ${TRUESTEP_EXTRA_HEADERS})
set(TRUESTEP_WITH_GLOO OFF)
if(TRUESTEP_GLOO_HEADERS)
    set(TRUESTEP_WITH_GLOO ON)
    target_include_directories(LibTorch::LibTorch INTERFACE ${TRUESTEP_GLOO_HEADERS})
endif()

set(TRUESTEP_WITH_CUDA OFF)
if(EXISTS ${torchLib}/libtorch_cuda.so)
    set(TRUESTEP_WITH_CUDA ON)
    add_library(LibTorch::Cuda INTERFACE IMPORTED)
    # NVIDIA's wheels lie beside the torch wheel. Failing those, a toolkit supplies the headers.
    file(GLOB wheelIncludes ${TRUESTEP_LIBTORCH}/../nvidia/*/include)
    foreach(header cuda_runtime_api.h crt/host_config.h nv/target nccl.h nvrtc.h)
        string(MAKE_C_IDENTIFIER "TRUESTEP_HEADER_${header}" found)
        find_path(${found} ${header} HINTS ${wheelIncludes} ${TRUESTEP_EXTRA_HEADERS} $ENV{CUDA_HOME}/include
                  PATHS /usr/local/cuda/include PATH_SUFFIXES cccl REQUIRED)
        target_include_directories(LibTorch::Cuda INTERFACE ${${found}})
    endforeach()
    file(GLOB wheelLibraries ${TRUESTEP_LIBTORCH}/../nvidia/*/lib)
    find_library(TRUESTEP_NVRTC NAMES libnvrtc.so.13 libnvrtc.so.12 NAMES_PER_DIR
                 HINTS ${wheelLibraries} ${torchLib} $ENV{CUDA_HOME}/lib64 PATHS /usr/local/cuda/lib64 REQUIRED)
    file(REAL_PATH ${TRUESTEP_NVRTC} nvrtc)
    # The CUDA operators register themselves on loading, so the library must stay even where no symbol is used.
    target_link_libraries(LibTorch::Cuda INTERFACE LibTorch::LibTorch ${nvrtc}
        -Wl,--push-state,--no-as-needed ${torchLib}/libtorch_cuda.so -Wl,--pop-state ${torchLib}/libc10_cuda.so)
    # NVRTC opens its library of built-ins by name. An RPATH serves that search, and a RUNPATH would not.
    target_link_options(LibTorch::Cuda INTERFACE LINKER:--disable-new-dtags)
    target_link_options(LibTorch::LibTorch INTERFACE -Wl,--allow-shlib-undefined)
endif()
message(STATUS "LibTorch at ${TRUESTEP_LIBTORCH}: CUDA ${TRUESTEP_WITH_CUDA}, Gloo ${TRUESTEP_WITH_GLOO}")
