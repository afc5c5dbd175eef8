import CardUtils
import DiceUtils

var bothSides: Int { CardUtils.Metrics.side + DiceUtils.Metrics.side }
