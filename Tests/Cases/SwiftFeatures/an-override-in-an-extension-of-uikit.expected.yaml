why: The size that the app gives to every switch cannot be applied. The screens beside this one have no switch, and are exact.
standIn: true
warning: it overrides in an extension of UISwitch
