find_package(QCustomPlotQt6 REQUIRED)

roam_library(plots
    SOURCES
        axes.cpp
        plot_canvas.cpp
        plot_data.cpp
        plot_view.cpp
        series_drawing.cpp
        table_model.cpp
    USES roam::common roam::formats Qt6::Widgets
    PRIVATE_USES QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
set_target_properties(roam_plots PROPERTIES AUTOMOC ON)
# qcustomplot.h uses Qt's keywords.
set_source_files_properties(axes.cpp plot_canvas.cpp series_drawing.cpp
    PROPERTIES COMPILE_OPTIONS -UQT_NO_KEYWORDS)
