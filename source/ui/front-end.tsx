import {useApp} from 'ink';
import {useEffect, type ReactNode} from 'react';
import type {ReportScreen, Screen} from '../app/screen.js';
import {Analysis} from './screens/analysis.js';
import {Card} from './screens/card.js';
import {History} from './screens/history.js';
import {Chooser} from './screens/list.js';
import {Menu} from './screens/menu.js';
import {Setup} from './screens/setup.js';
import {Stats} from './screens/stats.js';
import {Table} from './screens/table.js';
import {ServicesContext, useSnapshot, type Services} from './services.js';

/** A report is only for a front end that can't redraw. */
type Drawn = Exclude<Screen, ReportScreen>;

function drawn(screen: Drawn, key: number): ReactNode {
	switch (screen.kind) {
		case 'menu':
			return <Menu key={key} screen={screen} />;
		case 'list':
			return <Chooser key={key} screen={screen} />;
		case 'setup':
			return <Setup key={key} screen={screen} />;
		case 'card':
			return <Card key={key} screen={screen} />;
		case 'table':
			return <Table key={key} screen={screen} />;
		case 'analysis':
			return <Analysis key={key} screen={screen} />;
		case 'history':
			return <History key={key} screen={screen} />;
		case 'stats':
			return <Stats key={key} screen={screen} />;
	}
}

function Screens(): ReactNode {
	const {screen, visit, ended} = useSnapshot();
	const {exit} = useApp();
	useEffect(() => {
		if (ended) exit();
	}, [ended, exit]);
	return drawn(screen as Drawn, visit);
}

/** Draws the app on the full screen, and hands it keys and clicks. It exits when the app ends. */
export function FullScreen({services}: {readonly services: Services}): ReactNode {
	return (
		<ServicesContext value={services}>
			<Screens />
		</ServicesContext>
	);
}
