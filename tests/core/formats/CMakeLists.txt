roam_test(formats SOURCES test_document.cpp)
