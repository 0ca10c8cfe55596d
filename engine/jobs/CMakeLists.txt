truestep_library(jobs
    SOURCES answer.cpp base_model.cpp branch.cpp choices.cpp device_probe.cpp gpu_gauge.cpp launcher.cpp measurement.cpp
            placed_model.cpp prediction.cpp preparation.cpp sample_answers.cpp scoring.cpp unlogged_job.cpp workers.cpp
    PUBLIC hub interchange)
target_compile_definitions(jobs PRIVATE TRUESTEP_WORKER_HAS_CUDA=$<IF:$<BOOL:${TRUESTEP_WITH_CUDA}>,true,false>)
