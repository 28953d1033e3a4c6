#pragma once

/// \file
/// The file format seam. A module's `formats` folder adds these to the Registry, and the window and
/// the command line then recognise, open, save, import and export its files. Each is a constant
/// that lasts as long as the process, and is compared by address.

#include "core/document/moved_files.h"
#include "core/engine/scenario.h"
#include "core/sim/entity.h"
#include "core/sim/registry.h"

namespace roam {

/// The start of a file, and what it says about the file's type.
struct FileHead {
    std::string bytes;   ///< The first 64 KiB.
    std::string json;    ///< The same as UTF-8 if it starts a JSON object, and otherwise empty.
    std::string xmlRoot; ///< The name of the root element, if it is XML.
    /// The "format" of one of Roamscope's own JSON files, such as "roamscope-shard".
    std::string ownFormat;
};

struct OpenRequest {
    const Registry& registry;
    std::string path;
    Warn warn = ignoreWarning;
    MovedFiles moved;
    std::size_t part = 0; ///< Which of FileFormat::parts to open, from 0.
};

struct SaveRequest {
    const Scenario& scenario;
    std::string path;
    Warn warn = ignoreWarning; ///< Is told of everything that the format cannot hold.
    std::string source;        ///< The file that the scenario was read from, if any.
    EntityId selected;         ///< The window's selection, for an Exporter.
};

/// A type of file. Only the description is required. Listing a format at all protects its files
/// from being overwritten by output of another format.
struct FileFormat {
    Message description;               ///< Completes "this is ...": "a Tiled map".
    std::vector<std::string> suffixes; ///< In lower case and without the first dot.
    /// Whether it holds a whole scenario without loss, so that Save may write to it.
    bool isDocument = false;
    /// Whether `save` only says why it is refused, so that the suffixes are not offered for output.
    bool isReadOnly = false;

    /// Recognises a file by a mark near its start.
    std::function<bool(const FileHead&)> hasSignature;
    /// Recognises a file that has no such mark, by reading all of it.
    std::function<bool(const Registry&, const std::string& path)> canParse;

    /// For a format whose files hold several maps: a line about each, of which there is at least
    /// one. The window asks which to open, and the command line takes "FILE#2".
    std::function<Result<std::vector<Message>>(const std::string& path)> parts;
    std::function<Result<Scenario>(const OpenRequest&)> open;
    /// Must be atomic: after any failure the file is as it was.
    std::function<Status(const SaveRequest&)> save;
    /// Converts between two files of this format without making a scenario of the first.
    std::function<Status(const OpenRequest& from, const std::string& to)> convert;

    /// The other files that the file at `path` refers to.
    std::function<std::vector<std::string>(const std::string& path)> namedFiles;
    /// Whether the file at `path` holds work that saving `scene` over it would lose.
    std::function<bool(const std::string& path, const Scene& scene)> holdsOtherWork;
};

/// An entry of the File menu that brings a file into the open map, as an edit.
struct Importer {
    std::string id; ///< The action's name, which saved shortcuts use: "file.import".
    Message label;  ///< With a mnemonic.
    Message filter; ///< For the file dialog: "Polars (*.pol *.csv)".
    /// A file of one of these formats that is dropped on the window comes to this importer.
    std::vector<const FileFormat*> formats;
    std::function<bool(const Scene&)> appliesTo;
    std::function<Result<Command>(const Scene&, const std::string& path, const Warn&)> import;
    bool isDesignOnly = false; ///< Its edit applies from the start even in Live mode.
    /// For formats that open as maps too: whether a file dropped on this scene is imported instead.
    std::function<bool(const Scene&)> takesDropOn;
    /// File > Open imports such a file too: into a new map from this template, unless one is open.
    std::string mapTemplate;
};

/// An entry of the File > Export menu.
struct Exporter {
    struct Filter {
        std::string suffix; ///< Added to a name that is typed without one.
        Message label;      ///< "Tiled map in XML (*.tmx)"; empty to show the suffix alone.
    };

    std::string id; ///< The action's name, which saved shortcuts use: "export.tiled".
    Message label;  ///< With a mnemonic.
    std::vector<Filter> filters;
    const FileFormat* format = nullptr; ///< Null for a table, a log or a picture.
    std::function<bool(const Scene&)> appliesTo;
    /// `shown` is the scene at the time cursor.
    std::function<Status(const SaveRequest&, const Scene& shown)> write;
    /// If it has one, the entry is enabled only while an entity of this kind is selected.
    const EntityKind* selectedKind = nullptr;
    /// It writes what the map shows, which may be a solver's suggestion that is not yet applied.
    bool takesSuggestion = false;
};

} // namespace roam
