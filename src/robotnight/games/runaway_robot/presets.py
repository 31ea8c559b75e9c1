from robotnight.kernel.game import Preset
PRESETS = {"easy": Preset(("sharp",), {"mode":"simple","hints":True})}
