roam_optimize_lightly()

find_package(QCustomPlotQt6 REQUIRED)

roam_library(plots
    SOURCES
        axes.cpp
        plot_canvas.cpp
        plot_data.cpp
        plot_view.cpp
        series_drawing.cpp
        table_model.cpp
    USES roam::common roam::engine roam::io Qt6::Widgets
    PRIVATE_USES QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
set_target_properties(roam_plots PROPERTIES AUTOMOC ON)
# qcustomplot.h uses Qt's keywords.
target_compile_options(roam_plots PRIVATE -UQT_NO_KEYWORDS)
