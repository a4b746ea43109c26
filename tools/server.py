"""The tool server: uvicorn tools.server:app --reload --port 8001

Every public function in this folder's other files is a tool, at POST /tools/NAME.
"""

from pathlib import Path

from toollab.server.app import create_app
from toollab.toolbox import HANDOUT_ROUTES

# To give a tool of yours a short path too: routes=HANDOUT_ROUTES | {"POST /joke": "tell_joke"}
app = create_app(Path(__file__).parent, routes=HANDOUT_ROUTES)
