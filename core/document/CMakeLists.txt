pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

roam_library(document
    SOURCES
        chunk_table.cpp
        convert.cpp
        database.cpp
        document.cpp
        document_formats.cpp
        document_text.cpp
        event_file.cpp
        field_history.cpp
        file_parts.cpp
        format_detection.cpp
        linked_files.cpp
        losses.cpp
        named_files.cpp
        open.cpp
        output_guard.cpp
    USES roam::engine roam::io
    PRIVATE_USES PkgConfig::zstd Qt6::Core)
