"""Fifth-edition rules for levels 1 to 5, with no grid. They touch no file, clock or model.

`stonelaw.authoring.fifth` reads settings into `content` and `adventure`, and `ruleset` plugs into `step`.
"""
