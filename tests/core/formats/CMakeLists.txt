roam_test(formats SOURCES test_document.cpp test_frozen_roam.cpp test_merging.cpp)
