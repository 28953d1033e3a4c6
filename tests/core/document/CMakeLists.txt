roam_test(document
    SOURCES
        test_database.cpp
        test_document.cpp
        test_frozen_files.cpp
        test_frozen_names.cpp
        test_frozen_roam.cpp
        test_merging.cpp)
