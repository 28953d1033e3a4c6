#pragma once

#include <QLineEdit>

class QStandardItemModel;

namespace roam::desktop {

/// A field for a name such as "city.speed_value". It offers those whose name or label holds all the
/// words typed so far, and takes any other text too.
class NameField : public QLineEdit {
    Q_OBJECT

public:
    struct Offer {
        QString name;
        QString label;
    };

    /// `offers` must outlive the field.
    explicit NameField(const std::vector<Offer>& offers);

    void showAllOffers();

Q_SIGNALS:
    void picked();

private:
    void showOffers(const QString& typed);

    const std::vector<Offer>& m_offers;
    QStandardItemModel* m_matches;
    QCompleter* m_completer;
};

} // namespace roam::desktop
