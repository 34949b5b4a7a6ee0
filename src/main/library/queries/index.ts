// Each function exported here takes the database and plain data, and is called by name through `Library`.
export * from './changes';
export * from './clean-up';
export * from './designs';
export * from './examples';
export * from './models';
export * from './projects';
export * from './recent-pages';
export * from './snapshots';
