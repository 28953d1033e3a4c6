#pragma once

/// \file
/// The Command seam. Every change to a scene is an edit: a struct such as
///
///     struct Demolish {
///         static constexpr std::string_view name = "demolish";   // in files; never changes
///         Tile at;
///         Message label() const;                                 // in the Edit menu
///         CheckResult check(const Scene&) const;                 // for any values of its fields
///         void apply(Scene&) const;                              // only after check() passed
///         static void fields(auto& self, auto& visit);
///     };
///
/// An edit needs no inverse: scenes share what they do not change, so undo keeps the scene before.

#include "core/base/fields.h"
#include "core/sim/scene.h"

namespace roam {

struct LoadedAsset;

/// Whether an edit is allowed and, if it is not, why and where.
struct CheckResult {
    Message reason; ///< A sentence without its full stop; empty when allowed.
    std::vector<Tile> tiles;

    static CheckResult refuse(Message reason, std::vector<Tile> tiles = {})
    {
        return {std::move(reason), std::move(tiles)};
    }
    explicit operator bool() const { return reason.empty(); }
};

/// The most tiles that one edit may cover, which bounds its time and memory.
inline constexpr long long maxTilesPerEdit = 1 << 22;

/// The number of tiles in `area`, capped at maxTilesPerEdit, since an edit that covers more is
/// refused.
std::int64_t tilesCoveredBy(std::span<const TileRect> area);

template <class T>
concept Edit = HasFields<T> && requires(const T& edit, Scene& scene) {
    { T::name } -> std::convertible_to<std::string_view>;
    { edit.label() } -> std::same_as<Message>;
    { edit.check(scene) } -> std::same_as<CheckResult>;
    edit.apply(scene);
};

/// Any edit, as an immutable value.
class Command {
public:
    template <Edit T>
    Command(T edit) : m_edit(std::make_shared<const Holder<T>>(std::move(edit)))
    {
    }

    std::string_view name() const { return m_edit->name(); }
    Message label() const { return m_edit->label(); }
    Value arguments() const { return m_edit->arguments(); }
    /// How many tiles it covers: those of its `area`, unless it has a tileCount() of its own.
    std::int64_t tileCount() const { return m_edit->tileCount(); }
    CheckResult check(const Scene& scene) const;

    /// The same edit, which also puts a file that has just been read into the scene's assets.
    /// Undo then brings back the file as it was.
    Command withAsset(LoadedAsset file) const;

    /// Checks the edit and, if it is allowed, applies it.
    CheckResult applyTo(Scene& scene) const;

    /// True for copies of one command.
    bool isSame(const Command& other) const { return m_edit == other.m_edit; }

    /// The edit, if it is a T.
    template <Edit T>
    const T* as() const
    {
        const auto* holder = dynamic_cast<const Holder<T>*>(m_edit.get());
        return holder != nullptr ? &holder->edit : nullptr;
    }

private:
    struct AnyEdit {
        virtual ~AnyEdit() = default;
        virtual std::string_view name() const = 0;
        virtual Message label() const = 0;
        virtual Value arguments() const = 0;
        virtual std::int64_t tileCount() const = 0;
        virtual CheckResult check(const Scene& scene) const = 0;
        virtual void apply(Scene& scene) const = 0;
    };

    template <class T>
    struct Holder final : AnyEdit {
        explicit Holder(T held) : edit(std::move(held)) {}
        std::string_view name() const override { return T::name; }
        Message label() const override { return edit.label(); }
        Value arguments() const override { return toValue(edit); }
        std::int64_t tileCount() const override
        {
            if constexpr (requires { edit.tileCount(); }) {
                return edit.tileCount();
            } else if constexpr (requires { tilesCoveredBy(edit.area); }) {
                return tilesCoveredBy(edit.area);
            } else {
                return 0;
            }
        }
        CheckResult check(const Scene& scene) const override { return edit.check(scene); }
        void apply(Scene& scene) const override { edit.apply(scene); }

        T edit;
    };

    std::shared_ptr<const AnyEdit> m_edit;
    std::shared_ptr<const LoadedAsset> m_asset;
};

/// A Live edit: a command that is applied once the modules have done their work for `tick`.
struct Input {
    Tick tick = 0;
    Command command;
};

/// Reads one sort of edit back from Command::arguments().
struct CommandType {
    std::string_view name;
    Result<Command> (*read)(const Value& arguments);
};

template <Edit... Edits>
std::vector<CommandType> commandTypes()
{
    return {{Edits::name, [](const Value& arguments) {
                 return fromValue<Edits>(arguments).map(
                     [](Edits&& edit) { return Command(std::move(edit)); });
             }}...};
}

} // namespace roam
