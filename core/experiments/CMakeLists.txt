roam_library(experiments
    SOURCES
        dotted_names.cpp
        experiment_file.cpp
        experiment_formats.cpp
        experiment_pack.cpp
        factor_values.cpp
        measures.cpp
        shard.cpp
        spread_plot.cpp
        sweep.cpp
        sweep_journal.cpp
        sweep_runner.cpp
        variables.cpp
    USES roam::document
    PRIVATE_USES Qt6::Core)
