import json, os
T: dict[str, float] = dict(infer=1.0, variety=0.1, stray=0.1, tree=1.0, ripe=30.0, explore=0.5, prior=0.3, trust=0.5, worlds=4.0, opptree=0.0, sigma=0.0)
T.update({k: float(v) for k, v in json.loads(os.environ.get("TUNE", "{}")).items()})
