#pragma once

#include "ui/editor/editor_aid.h"
#include "ui/editor/overlays.h"

namespace duel {

/// Shows the parameters of the call that is being written, with the one at the caret marked.
class CallTips : public EditorAid {
public:
    explicit CallTips(const AidContext& context);

    bool isOpen() const override { return tip_.isShown(); }
    void dismiss() override;
    bool takeKey(const QKeyEvent& key) override;

    /// Makes the tip follow the caret until the caret leaves all calls.
    void begin();

private:
    void follow();
    void show(const CallSite& site, const std::vector<JavaName>& overloads);

    Floating<FloatingTip> tip_;
    bool following_ = false;
    QString before_; ///< The text before the argument that was last asked about.
};

} // namespace duel
