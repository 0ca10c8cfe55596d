truestep_library(gpu SOURCES driver.cpp kernel_cache.cpp PUBLIC contract PRIVATE LibTorch::LibTorch ${CMAKE_DL_LIBS})

# An object library, since the libraries that call it are linked before it.
add_library(platform OBJECT)
if(TRUESTEP_WITH_CUDA)
    truestep_configure_target(platform SOURCES cuda_platform.cpp nccl_backend.cpp PUBLIC contract LibTorch::Cuda)
    target_compile_definitions(platform PRIVATE USE_C10D_NCCL)
else()
    truestep_configure_target(platform SOURCES cpu_platform.cpp PUBLIC contract LibTorch::LibTorch)
endif()
